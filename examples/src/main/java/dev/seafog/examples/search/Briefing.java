package dev.seafog.examples.search;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import dev.seafog.ai.jutland.Side;
import dev.seafog.ai.jutland.sealed.Audit;
import dev.seafog.ai.jutland.sealed.Report;
import dev.seafog.ai.jutland.sealed.SealedSearch;
import dev.seafog.ai.jutland.sealed.TaskForce;
import dev.seafog.examples.terminal.Console;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Tells a player how the game stands and what to do next. For one thread. */
record Briefing(Console console, Path folder, SealedSearch game) {
  /** Returns a command as the player would type it. */
  static String command(String verb, Path folder) {
    String name = folder.toString().isEmpty() ? "." : folder.toString();
    return "seafog search " + verb + " " + (name.contains(" ") ? '"' + name + '"' : name);
  }

  void terms() {
    console.line("Game " + game.name() + ". You are " + game.side().title() + ". The terms:");
    game.terms().describe().forEach(line -> console.paragraph("  ", line));
  }

  void report(Report report) {
    console.paragraph("", report.toString());
    if (!report.contacts().isEmpty()) {
      console.line("Settle each contact by the rules of the box before you plot again.");
    }
  }

  void forces(List<TaskForce> forces) {
    int width = forces.stream().mapToInt(force -> force.name().length()).max().orElse(1);
    for (TaskForce force : forces) {
      String track = Joiner.on('-').join(force.track().hexes());
      String steam =
          force.isRaisingSteam()
              ? ", can sail on turn " + (game.turn() + 1 + force.steam().hoursToGo())
              : force.canMove() ? "" : ", no steam";
      console.line(
          "  %s  %-9s  %s%s"
              .formatted(Strings.padEnd(force.name(), width, ' '), force.kind(), track, steam));
    }
  }

  /** Says what to send, and what to type next. */
  void next() {
    String enemy = game.side().enemy().title();
    String send = "Send " + GameFolder.outgoing(folder, game) + " to the " + enemy + " player";
    boolean sending = !game.outgoing().isEmpty();
    String receive = command("receive", folder) + " FILE";
    switch (game.stage()) {
      case PLOT -> {
        if (sending && hasContact()) {
          console.line(send + " now: it announces the contact.");
        }
        console.line(weather() + " Give your orders with: " + command("plot", folder));
      }
      case WAIT -> {
        if (sending) {
          console.line(
              send + (game.turn() == 0 && game.side() == Side.GERMAN ? ", if you agree." : "."));
        }
        console.line("When the " + enemy + " player's next file comes: " + receive);
      }
      case END -> {
        console.line(
            game.turn() > SealedSearch.MAX_TURNS
                ? "The last turn is over."
                : "The " + enemy + " player has ended the game.");
        console.line("Open your own tracks with: " + command("end", folder));
      }
      case WAIT_FOR_OPENING -> {
        console.line(send + ". It shows all your tracks.");
        console.line("When theirs comes: " + receive);
      }
      case AUDIT -> {
        console.line(send + ", if you have not since you ended the game.");
        console.line("Check the game with: " + command("audit", folder));
      }
    }
  }

  String weather() {
    return "Turn "
        + game.turn()
        + game.weather().map(sky -> ": the weather is " + sky).orElse("")
        + ".";
  }

  private boolean hasContact() {
    List<Report> reports = game.reports();
    return !reports.isEmpty() && !reports.get(reports.size() - 1).contacts().isEmpty();
  }

  void audit(Audit audit) {
    audit.log().forEach(line -> console.paragraph("  ", line));
    Optional<Report> untold = audit.unreported().filter(report -> !report.contacts().isEmpty());
    untold.ifPresent(
        report ->
            console.paragraph(
                "",
                "THE CONTACT ON TURN %d WAS NEVER REPORTED. The British player may have seen it"
                        .formatted(report.turn())
                    + " before the game ended, or the ending may have crossed the answer."));
    if (!audit.findings().isEmpty()) {
      console.line("THE AUDIT FAILED.");
      audit.findings().forEach(finding -> console.paragraph("", finding.toString()));
    } else if (untold.isPresent()) {
      console.line("Every message that was sent matches the tracks above.");
    } else {
      console.line("The audit found nothing wrong: every message matches the tracks above.");
    }
    if (game.stage() == SealedSearch.Stage.WAIT_FOR_OPENING) {
      console.line(
          "You have no "
              + game.side().enemy().title()
              + " opening. If it is on its way, receive it and audit again.");
    }
    console.line("Check for yourselves: the order of battle, losses, endurance and the coast.");
  }
}
