package dev.seafog.examples.web;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.seafog.ai.prompt.Form;
import dev.seafog.core.dice.RollRequest;
import tools.jackson.databind.json.JsonMapper;

/** Writes records for the page, as they are, with a little more that forms and dice can say. */
final class PageJson {
  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
  interface FormExtras {
    @JsonProperty
    String hint();
  }

  interface RollExtras {
    @JsonProperty
    int realDie();
  }

  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .addMixIn(Form.class, FormExtras.class)
          .addMixIn(RollRequest.class, RollExtras.class)
          .build();

  private PageJson() {}

  static byte[] write(Object value) {
    return MAPPER.writeValueAsBytes(value);
  }
}
