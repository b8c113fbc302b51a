package dev.seafog.ai.farseas;

import dev.seafog.ai.farseas.Raider.Mark;
import dev.seafog.core.Words;
import dev.seafog.tables.farseas.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The words of {@link AlliedTable}'s sheets. No line needs columns or a fixed-width font. */
final class AlliedSheetText {
  private static final String NONE_LEFT = "No German is left at sea. Type end to finish.";

  private AlliedSheetText() {}

  /** Lists what is left of the last turn, and then where the groups go. */
  static String turn(Notes notes) {
    if (notes.raiders().isEmpty()) {
      return NONE_LEFT;
    }
    List<String> lines = new ArrayList<>();
    List<String> orders = orders(notes, notes.unfinished());
    if (!orders.isEmpty()) {
      lines.add(
          "First finish turn "
              + (notes.clock().turn() - 1)
              + ", with the Germans where they were.");
      lines.addAll(orders);
    }
    lines.add("Put the Germans in these areas' start boxes.");
    for (int area : notes.germanAreas()) {
      List<String> groups = notes.raidersIn(area).stream().map(AlliedSheetText::inCombat).toList();
      lines.add("  " + area + ": " + String.join(", ", groups));
    }
    lines.add(
        "Make your second move, search and fight. Type alone AREA or convoy AREA, and any losses.");
    lines.add(
        "Then make next turn's first move and go on; or type raids to see captures and raids first.");
    return String.join("\n", lines);
  }

  /** Lists this turn's captures and raids, for a player who has asked for them. */
  static String raids(Notes notes) {
    if (notes.raiders().isEmpty()) {
      return NONE_LEFT;
    }
    List<String> lines = new ArrayList<>();
    lines.add("Carry out the captures and raids.");
    lines.addAll(orders(notes, notes.raiders()));
    lines.add("Type any losses. Then make next turn's first move and go on.");
    return String.join("\n", lines);
  }

  private static String inCombat(Raider raider) {
    return raider.name()
        + (raider.is(Mark.SURPRISING) ? " (attacks with surprise)" : "")
        + (raider.is(Mark.FIGHTING_ESCORT) ? " (fights the escort)" : "");
  }

  /** Names the exceptions. A station that the player has not spoken of is left to their eye. */
  private static List<String> orders(Notes notes, List<Raider> raiders) {
    List<Raider> groups =
        raiders.stream()
            .filter(r -> r.order().isPresent())
            .sorted(Comparator.comparingInt(Raider::area))
            .toList();
    Predicate<Raider> raids =
        r -> does(r, Action.RAID) && notes.stations().getOrDefault(r.area(), 1) > 0;
    Predicate<Raider> sure = r -> notes.stations().containsKey(r.area());
    Predicate<Raider> hides = r -> does(r, Action.HIDE);
    List<String> lines = new ArrayList<>();
    list(lines, "Raiding a station", groups, raids.and(sure));
    list(lines, "Raiding a station, or failing one capturing", groups, raids.and(sure.negate()));
    list(lines, "Lying low", groups, hides);
    if (!groups.stream().allMatch(raids.or(hides))) {
      lines.add(
          lines.isEmpty() ? "  Every group captures merchants." : "  The rest capture merchants.");
    }
    list(lines, "Then trying to return to Germany", groups, r -> r.is(Mark.HOMEWARD));
    return lines;
  }

  private static boolean does(Raider raider, Action action) {
    return raider.order().orElseThrow() == action;
  }

  private static void list(
      List<String> lines, String doing, List<Raider> groups, Predicate<Raider> which) {
    List<String> names =
        groups.stream().filter(which).map(r -> r.name() + " in " + r.area()).toList();
    if (!names.isEmpty()) {
      lines.add("  " + doing + ": " + Words.and(names) + ".");
    }
  }
}
