package dev.seafog.ai.jutland;

import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Commander;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** The doctrines that can play each side on the chart, the default first. */
final class Doctrines {
  private Doctrines() {}

  static List<Commander> of(
      Side side, Variant variant, Theatre theatre, Supplier<Tracker> tracker) {
    if (side == Side.BRITISH) {
      return british(theatre, tracker);
    }
    // With every British force in plain sight, the raider can keep away from them all.
    String usual = variant == Variant.HIDDEN_SEARCH ? "raider" : "flanker";
    return german(theatre).stream()
        .sorted(Comparator.comparing(c -> !c.name().equals(usual)))
        .toList();
  }

  private static List<Commander> british(Theatre theatre, Supplier<Tracker> tracker) {
    return List.of(
        Jutland.IN_PORT
            .renamed(
                "hunter", "Works out where the enemy probably is, and places each force by it.")
            .with(Jutland.ORDERS, "belief", Whereabouts.IN_PORT, new Hunter(tracker)),
        plain("patrol", "Wanders a patrol area at random.", new Patrol(theatre, Patrol.TUNED)),
        plain("barrier", "Guards a fixed line.", new Barrier(theatre, Barrier.TUNED)),
        plain("chase", "Steers for the last report.", new Chase(theatre, Chase.TUNED)));
  }

  private static List<Commander> german(Theatre theatre) {
    return List.of(
        Jutland.IN_PORT
            .renamed(
                "raider",
                "Picks its coast, hour and route by dice, and steers round what its Zeppelins find.")
            .with(Jutland.ORDERS, "scheme", Raider.Scheme.NONE, new Raider(theatre)),
        plain(
            "direct",
            "Sails at once, straight to the coast, and after an hour straight back.",
            new Direct(theatre, Direct.TUNED)),
        plain(
            "squatter",
            "Sails straight to the coast, and stays as long as it can.",
            new Direct(theatre, Direct.SQUATTER)),
        plain(
            "flanker",
            "Goes out and home round the far end of the minefields.",
            new Flanker(theatre, Flanker.TUNED)),
        plain("rover", "Goes out and home by random dog-legs.", new Rover(theatre)));
  }

  private static Commander plain(String name, String description, Doctrine<Plot, Orders> doctrine) {
    return Jutland.IN_PORT.renamed(name, description).with(Jutland.ORDERS, doctrine);
  }
}
