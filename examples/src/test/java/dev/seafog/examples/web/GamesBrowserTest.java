package dev.seafog.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.seafog.ai.Games;
import dev.seafog.ai.play.Session;
import dev.seafog.examples.io.Autosave;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Plays the bundled games by clicking, knowing nothing of their rules. */
@ExtendWith(Chromium.class)
class GamesBrowserTest {
  /** How many sheets get a command; the rest are accepted as they stand. */
  private static final int COMMANDS = 4;

  private final Random random = new Random(1916);

  @TempDir Path folder;

  static List<String> games() {
    return Games.names();
  }

  @ParameterizedTest
  @CsvSource({
    "gwas/north-sea, Forecast",
    "far-seas/allied,",
    "jutland/hidden-search, Where",
    "seven-seas/solitaire,"
  })
  void playsToTheEndOnTheChartAndStepsBackThroughIt(String scenario, String overlay, Page page)
      throws IOException {
    try (Site site = new Site(folder, new Drill("F3"))) {
      page.start(site, scenario, 1916, false);
      int commands = 0;
      for (int prompts = 0; page.all(".ending").isEmpty(); prompts++) {
        assertThat(prompts).as("prompts").isLessThan(1_000);
        if (commands < COMMANDS && command(page)) {
          commands++;
        }
        if (prompts == 5 && overlay != null) {
          page.click("#overlay option:last-child");
          assertThat(page.text("#overlay option:checked")).startsWith(overlay);
          assertThat(page.all(".heat path")).isNotEmpty();
        }
        if (prompts == 5) {
          lookAtBothSizes(page, scenario);
        }
        answer(page);
      }

      Session saved =
          Autosave.resuming(folder.resolve(new Shelf(folder).saves().get(0).game())).session();
      assertThat(page.text("#question")).startsWith(saved.result().orElseThrow().toString());
      page.find("#frame").sendKeys(Keys.HOME);
      page.click("#later");
      assertThat(page.text("#status")).endsWith(saved.replay().get(1).status());
      assertThat(page.all("#forces li")).hasSameSizeAs(saved.replay().get(1).counters());
      assertThat(site.faults).isEmpty();
      assertThat(page.errors()).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void playsBesideTheBoxWithOnesOwnDice(String game, Page page) throws IOException {
    try (Site site = new Site(folder, new Drill("F3"))) {
      page.start(site, game + "/at-table", 1916, true);
      for (int prompts = 0; prompts < 8; prompts++) {
        if (prompts < COMMANDS) {
          command(page);
        }
        answer(page);
      }
      lookAtBothSizes(page, game + "/at-table");

      assertThat(page.find("#chart").isDisplayed()).isFalse();
      assertThat(page.find("#undo").isEnabled()).isTrue();
      assertThat(page.errors()).isEmpty();
    }
  }

  private static void lookAtBothSizes(Page page, String name) throws IOException {
    page.photograph(name);
    page.resize(390, 844);
    assertThat(
            page.driver()
                .executeScript("return document.documentElement.scrollWidth <= innerWidth"))
        .as("fits a phone's width")
        .isEqualTo(true);
    page.photograph(name + "-phone");
    page.resize(1440, 1000);
  }

  /** Takes the usual answer if there is one, or else any that is offered. */
  private void answer(Page page) {
    List<WebElement> usual = page.all("#prompt .primary");
    if (!usual.isEmpty()) {
      page.click(usual.get(0));
    } else if (page.all(".ending").isEmpty()) {
      fill(page, "#prompt");
      if (page.all("#line").stream().anyMatch(line -> !line.getDomProperty("value").isEmpty())) {
        page.click("#send");
      }
    }
    assertThat(page.driver().executeScript("return document.getElementById('refusal').textContent"))
        .isEqualTo("");
  }

  /** Gives one of a sheet's commands that has fields. The rules may refuse it; the form may not. */
  private boolean command(Page page) {
    List<WebElement> verbs = page.all("#verbs [aria-pressed]");
    if (verbs.isEmpty()) {
      return false;
    }
    page.click(any(verbs));
    for (String field : page.values("#fields fieldset", "name")) {
      fill(page, "#fields [name='" + field + "']");
    }
    if (!page.all("#fields fieldset").isEmpty() && page.text("#refusal").isEmpty()) {
      page.click("#send");
    }
    assertThat(page.text("#refusal")).doesNotContain("Usage:");
    page.all("#verbs [aria-pressed=true]").forEach(page::click);
    return true;
  }

  private void fill(Page page, String part) {
    List<WebElement> buttons = page.all(part + " .row button");
    List<WebElement> lit = page.all(".target.lit");
    if (!lit.isEmpty() && (buttons.isEmpty() || part.equals("#prompt"))) {
      page.clickChart(any(lit));
    } else if (!buttons.isEmpty()) {
      page.click(any(buttons));
    } else {
      WebElement box = page.find(part + " input");
      Matcher lowest = Pattern.compile("from (\\d+)").matcher(box.getDomAttribute("placeholder"));
      box.sendKeys(lowest.find() ? lowest.group(1) : "Scout " + random.nextInt(1000));
    }
  }

  private WebElement any(List<WebElement> elements) {
    return elements.get(random.nextInt(elements.size()));
  }
}
