package dev.seafog.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The page, as a player handles it. Every action waits until the page has had its reply. */
record Page(RemoteWebDriver driver) {
  void open(Site site, String fragment) {
    driver.get("about:blank");
    driver.get(site.address() + fragment);
    settle();
  }

  void resize(int width, int height) {
    driver.manage().window().setSize(new Dimension(width, height));
  }

  /** Starts a game from the menu, as the side that is usually played. */
  void start(Site site, String scenario, long seed, boolean typedDice) {
    resize(1440, 1000);
    open(site, "#menu");
    click("[name=scenario][value='" + scenario + "']");
    find("[name=seed]").sendKeys(Long.toString(seed));
    if (typedDice) {
      click("[name=typed-dice]");
    }
    click("#start");
    assertThat(text("#notice")).isEmpty();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  List<String> values(String selector, String attribute) {
    return all(selector).stream().map(element -> element.getDomAttribute(attribute)).toList();
  }

  void click(String selector) {
    click(find(selector));
  }

  void click(WebElement element) {
    element.click();
    settle();
  }

  /** Clicks where a place is drawn, whatever counter lies on top. */
  void clickChart(WebElement place) {
    driver.executeScript("arguments[0].scrollIntoView({block: 'center', inline: 'center'})", place);
    new Actions(driver, java.time.Duration.ZERO).click(place).perform();
    settle();
  }

  void clickChart(String place) {
    clickChart(find(".target[data-place='" + place + "']"));
  }

  /** Presses keys, wherever the focus is. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  void settle() {
    driver.executeAsyncScript(
        """
        const done = arguments[0];
        const check = () => document.body.ariaBusy === "false" ? done() : setTimeout(check, 2);
        setTimeout(check);
        """);
  }

  /** Returns the errors that the browser has logged since it was last asked, but for refusals. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(entry -> entry.getMessage())
        .filter(message -> !message.matches(".*/api/.* status of 40[09].*"))
        .toList();
  }

  /** Leaves a picture in {@code target/screenshots}, for a person to look at. */
  void photograph(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(
        folder.resolve(name.replace('/', '-') + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }
}
