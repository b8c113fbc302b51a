module example.program {
  requires dev.seafog.ai;
}
