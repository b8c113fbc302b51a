/** Dice tables, their text formats and a property-testing kit. */
module dev.seafog.tables {
  requires transitive dev.seafog.core;
  requires com.google.common;
  requires org.commonmark;
  requires org.commonmark.ext.gfm.tables;
  requires org.apache.commons.csv;
  requires org.apache.commons.numbers.gamma;
  requires static net.jqwik.api;

  exports dev.seafog.tables;
  exports dev.seafog.tables.farseas;
  exports dev.seafog.tables.gwas;
  exports dev.seafog.tables.jutland;
  exports dev.seafog.tables.testing;
  exports dev.seafog.tables.sevenseas;
  exports dev.seafog.tables.text;
}
