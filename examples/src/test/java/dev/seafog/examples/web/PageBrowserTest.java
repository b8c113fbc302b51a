package dev.seafog.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

@ExtendWith(Chromium.class)
class PageBrowserTest {
  private Site site;
  private Page page;

  @BeforeEach
  void serve(@TempDir Path folder, Page page) {
    this.site = new Site(folder, new Drill("F3"));
    this.page = page;
  }

  @AfterEach
  void stop() {
    if (site != null) {
      site.close();
      assertThat(page.errors()).isEmpty();
    }
  }

  @Test
  void everyFormIsAnswered() {
    page.start(site, "drill", 1, true);

    page.click("[value=quiz]");
    page.click("[value=rear]");
    page.click("[value=no]");
    page.find("#line").sendKeys("501");
    page.click("#send");
    assertThat(page.text("#refusal")).contains("500");
    page.find("#line").sendKeys(Keys.BACK_SPACE);
    page.click("#send");
    page.clickChart("B2");
    page.click(".die[value='9']");
    assertThat(page.text("#refusal")).startsWith("Roll the 9 again");
    page.click(".die[value='7']");
    page.find("#line").sendKeys("4");
    page.click("#send");
    page.click("#roll");

    assertThat(page.text("#log")).contains("Heard [rear, false, 50, B2, 7, 4, true]", "So said");
  }

  @Test
  void commandsAreBuiltFromTheirFields() {
    page.start(site, "drill", 1, false);

    page.click("[value=sail]");
    assertThat(page.values(".target.lit", "data-place"))
        .containsExactlyInAnyOrder("B1", "C2", "C3", "B3", "A3", "A2");
    page.click("[value='Iron Duke']");
    page.clickChart("C3");
    assertThat(page.values(".counters > g", "data-place")).containsExactly("C3");
    assertThat(page.all(".lit")).isEmpty();

    page.click("[value=signal]");
    page.click("[value=Lion]");
    page.click("[value='Iron Duke']");
    page.click("#send");
    page.click("[value=sweep]");
    page.clickChart("C4");
    page.clickChart("D3");
    page.click("#send");
    page.click("[value=name]");
    page.find("[name=name] input").sendKeys("Force 10, west");
    page.click("[name=guns] [value='8']");

    page.click("#log summary");
    assertThat(page.all("#log li").stream().map(line -> line.getDomProperty("textContent")))
        .zipSatisfy(
            List.of("Iron Duke", "[Lion, Iron Duke]", "[C4, D3]", "Force 10, west[8]"),
            (line, heard) -> assertThat(line).contains("Heard " + heard + "."));
  }

  @Test
  void aUnitIsChosenByClickingItsCounter() {
    page.start(site, "drill", 1, false);

    page.click("[value=sail]");
    page.clickChart(page.find("[data-label=BF]"));
    page.clickChart("B3");

    assertThat(page.text("#log")).contains("Heard BF.");
    assertThat(page.values(".counters > g", "data-place")).containsExactly("B3");
  }

  @Test
  void namesStayText() {
    page.start(site, "drill", 1, false);
    page.click("#overlay option:last-child");
    page.click("[value=sail]");
    page.click("[name=ship] button");
    page.clickChart("C3");

    for (String part :
        List.of("#title", "#status", "#question", "#log", "#forces", "#overlay", "#chart")) {
      assertThat(page.find(part).getDomProperty("textContent")).as(part).contains(Drill.NAME);
    }
    assertThat(page.all("body script, body img")).isEmpty();
    assertThat(page.all(".heat path")).hasSize(2);
  }

  @Test
  void theKeyboardAloneWillDo() {
    page.open(site, "");
    for (int tabs = 0;
        !page.find("#start").equals(page.driver().switchTo().activeElement());
        tabs++) {
      assertThat(tabs).isLessThan(12);
      page.press(Keys.TAB);
    }
    page.press(Keys.ENTER);
    page.press(Keys.ENTER);
    assertThat(page.text("#status")).startsWith("Turn 2");

    page.press(Keys.TAB, "sail lion c3", Keys.ENTER);
    page.press("sail lion c4", Keys.ENTER);

    assertThat(page.values(".counters > g", "data-place")).containsExactly("C4");
  }

  @Test
  void aDoubleClickAnswersOnce() {
    page.start(site, "drill", 1, false);

    new Actions(page.driver()).doubleClick(page.find("#go-on")).perform();
    page.settle();
    assertThat(page.text("#status")).startsWith("Turn 2");

    // A slow one, whose second half comes after the next prompt is shown.
    page.driver()
        .executeScript(
            "arguments[0].dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true}))",
            page.find("#go-on"));
    page.settle();
    assertThat(page.text("#status")).startsWith("Turn 2");
  }

  @Test
  void aStaleTabIsBroughtUpToDateInsteadOfAnswering() {
    page.start(site, "blockade", 1, false);
    String stale = page.driver().getWindowHandle();
    page.driver().switchTo().newWindow(WindowType.TAB);
    page.open(site, "");
    page.click("[value=main]");
    page.driver().close();
    page.driver().switchTo().window(stale);

    page.click("[value=swash]");

    assertThat(page.text("#refusal")).startsWith("The game had moved on");
    assertThat(page.text("#question")).startsWith("Night 2.");
    assertThat(page.text("#log")).contains("main").doesNotContain("swash");
  }

  @Test
  void reloadingAndRestartingCarryOnAndUndoStillWorks() {
    page.start(site, "blockade", 1, false);
    page.click("[value=main]");
    page.click("[value=north]");
    String log = page.text("#log");

    site.restart();
    page.driver().navigate().refresh();
    page.settle();
    assertThat(page.text("#log")).isEqualTo(log).contains("north");

    page.click("#undo");
    assertThat(page.text("#question")).startsWith("Night 2.");
    assertThat(page.text("#log")).doesNotContain("north");
  }

  @Test
  void theReplayShowsBothSides() {
    page.start(site, "drill", 1, false);
    page.click("#go-on");
    page.find("#line").sendKeys("sail lion c3");
    page.click("#send");
    assertThat(page.values(".counters > g", "data-place")).containsExactly("C3");

    page.click("[value=end]");
    assertThat(page.text("#question")).startsWith("British victory");
    page.click("#earlier");
    page.click("#earlier");

    assertThat(page.values(".counters > g", "data-place")).containsExactly("B2", "F3");
    assertThat(page.text("#log")).contains("The raider lurks at F3.");
  }
}
