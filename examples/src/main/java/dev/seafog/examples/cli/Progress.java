package dev.seafog.examples.cli;

import java.util.function.Function;
import java.util.function.LongConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar for long runs of games. */
final class Progress {
  private Progress() {}

  /**
   * Does some work, which tells a listener of each batch of games. Only a terminal shows the bar.
   */
  @SuppressWarnings("SystemConsoleNull") // Null is how Java 17 says that output is not a terminal.
  static <T> T showing(long games, Function<LongConsumer, T> work) {
    if (System.console() == null || games < 1) {
      return work.apply(more -> {});
    }
    try (ProgressBar bar =
        new ProgressBarBuilder()
            .setTaskName("Games")
            .setInitialMax(games)
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(200)
            .setMaxRenderedLength(79)
            .clearDisplayOnFinish()
            .build()) {
      return work.apply(bar::stepBy);
    }
  }
}
