module example.program {
  requires dev.seafog.ai;

  opens example.convoy to
      dev.seafog.ai;
}
