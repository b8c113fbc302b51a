package dev.seafog.ai.format;

import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Turned on for mutation testing, so that Jackson keeps nothing that another mutant made. */
public final class FreshCaches implements BeforeEachCallback {
  @Override
  public void beforeEach(ExtensionContext context) {
    Json.MAPPER.clearCaches();
  }
}
