package dev.seafog.ai.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LongListsTest {
  /** The list is moved past two ends of the parser's buffer, which holds 4,000 characters. */
  @Test
  void aListIsFoundWhereverItBegins() {
    for (int padding = 0; padding < 8_100; padding++) {
      String text = "\uFEFF{\"name\": \"🚢%s\",\r\n \"log\" :\t[7, 8], \"z\": 1}";
      List<Object> items = new ArrayList<>();
      JsonFile.parse(text.formatted("x".repeat(padding)), "log").forEach("log", items::add);
      assertThat(items).containsExactly(7, 8);
    }
  }

  @Test
  void aListIsGivenOnce() {
    assertThatThrownBy(() -> JsonFile.parse("{\"log\": [], \"log\": [1]}", "log"))
        .hasMessage("The key \"log\" is given twice.");
  }
}
