/** Dice, exact odds and charts. */
module dev.seafog.core {
  requires transitive org.apache.commons.numbers.fraction;
  requires static transitive org.jspecify;
  requires com.google.common;

  exports dev.seafog.core;
  exports dev.seafog.core.chart;
  exports dev.seafog.core.dice;
  exports dev.seafog.core.odds;
  exports dev.seafog.core.internal to
      dev.seafog.ai,
      dev.seafog.tables;
}
