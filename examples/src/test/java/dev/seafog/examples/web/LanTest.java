package dev.seafog.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.net.InetAddresses;
import dev.seafog.examples.cli.Seafog;
import dev.seafog.examples.svg.QrScanner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Tests serving to a home network. Every server here listens on the loopback address only. */
class LanTest {
  @TempDir Path folder;

  private static String keyOf(URI link) {
    return link.getPath().replace("/", "");
  }

  @Test
  void aRequestWithNoKeyOrAWrongOneAlwaysGetsTheSameReply() {
    try (Site site = Site.withKeys(folder, new Drill("F3"))) {
      String game = Site.game(site.start("blockade", "runner", 1));
      String save = site.saved().save();
      String key = keyOf(site.address());
      String nearly = (key.startsWith("a") ? "b" : "a") + key.substring(1);
      List<Site.Reply> replies = new ArrayList<>();
      for (String start : List.of("", "/" + nearly, "/" + key.substring(1), "/" + key + "a")) {
        for (String path : List.of("/", "/page.js", "/api/menu", "/api/game?game=" + game, "/x")) {
          replies.add(site.send("GET " + start + path, "", site.host()));
        }
        replies.add(site.send("POST " + start + "/api/start", "scenario=drill", site.host()));
        replies.add(site.send("GET " + start + "/", "", "Host: other.example"));
      }

      assertThat(key).hasSize(26);
      assertThat(
              replies.stream()
                  .map(r -> r.status() + r.head().replaceAll("Date: .*", "") + r.body())
                  .distinct())
          .singleElement()
          .asString()
          .startsWith("404")
          .doesNotContain("Seafog", key);
      assertThat(site.saved().save()).isEqualTo(save);
    }
  }

  @Test
  void theKeyOpensThePageButNotForAnotherSite() {
    try (Site site = Site.withKeys(folder, new Drill("F3"))) {
      String menu = "GET " + site.address().getPath() + "api/menu";

      assertThat(site.get("/").body()).contains("<title>Seafog</title>");
      assertThat(site.get("/").head()).containsIgnoringCase("Referrer-Policy: same-origin");
      assertThat(site.send("GET /" + keyOf(site.address()), "", site.host()).head())
          .contains("Location: " + site.address().getPath());
      assertThat(site.send(menu, "", site.host()).status()).isEqualTo(200);
      assertThat(site.send(menu, "", "Host: other.example").status()).isEqualTo(403);
      assertThat(site.send(menu, "", site.host(), "Origin: http://other.example").status())
          .isEqualTo(403);
    }
  }

  @Test
  void noKeyIsInALogOrASaveAndEachRunHasItsOwn() throws IOException {
    try (Site site = Site.withKeys(folder, new Drill("F3"))) {
      List<URI> links = new ArrayList<>(site.startForTwo("drill", 1));
      JsonNode screen = site.get(links.get(0), "/api/game").json();
      site.post(
          links.get(0), "/api/answer", "stamp", screen.get("stamp").asString(), "answer", "fault");
      site.post(links.get(0), "/api/answer", "stamp", screen.get("stamp").asString(), "answer", "");
      links.add(site.address());
      StringBuilder kept =
          new StringBuilder(site.faults + site.get(links.get(0), "/api/game").body());
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          kept.append(file).append(Files.readString(file));
        }
      }

      assertThat(kept).contains("Lost the raider", "Heard nothing", "\"seafog\"");
      assertThat(kept).doesNotContain(links.stream().map(LanTest::keyOf).toList());
      site.restart(() -> {});
      assertThat(links).allMatch(link -> site.get(link, "/").status() == 404);
    }
  }

  @Test
  void theCommandPrintsItsAddressAsACodeAndWarnsAgainstTheInternet() throws Exception {
    Process serve =
        Seafog.process(
                "serve",
                "--lan",
                "--address",
                "127.0.0.1",
                "--port",
                "0",
                "--saves",
                folder.toString())
            .start();
    try (BufferedReader out = serve.inputReader(StandardCharsets.UTF_8)) {
      String address = out.readLine().replaceFirst("Open (\\S+) .*", "$1");
      List<String> lines = out.lines().takeWhile(line -> !line.startsWith("Anyone")).toList();

      assertThat(address).matches("http://127\\.0\\.0\\.1:\\d+/\\w{26}/");
      assertThat(
              QrScanner.scan(lines.stream().filter(line -> line.startsWith("█")).toList())
                  .getText())
          .isEqualTo(address);
      assertThat(out.readLine()).contains("not for the internet");
      try (InputStream page = URI.create(address).toURL().openStream()) {
        assertThat(page).asString(StandardCharsets.UTF_8).contains("<title>Seafog</title>");
      }
    } finally {
      serve.destroy();
      serve.waitFor();
    }
  }

  private static List<InetAddress> addresses(String... texts) {
    return Stream.of(texts).map(InetAddresses::forString).toList();
  }

  @Test
  void onlyAnAddressOnAHomeNetworkIsChosenAndItIsNeverGuessed() {
    assertThat(Lan.onlyPrivate(addresses("127.0.0.1", "203.0.113.9", "192.168.1.20", "::1")))
        .hasToString("/192.168.1.20");
    assertThatThrownBy(() -> Lan.onlyPrivate(addresses("127.0.0.1", "203.0.113.9")))
        .hasMessageContaining("no home network");
    assertThatThrownBy(() -> Lan.onlyPrivate(addresses("10.0.0.5", "172.17.0.1")))
        .hasMessageContaining("--address 10.0.0.5 or --address 172.17.0.1");
    for (String typed : List.of("203.0.113.9", "0.0.0.0", "tablet.example", "::1")) {
      assertThatThrownBy(() -> Lan.address(typed)).hasMessageContaining("not an address on a home");
    }
    assertThat(Seafog.run("serve", "--address", "127.0.0.1").refusal()).contains("with --lan");
  }
}
