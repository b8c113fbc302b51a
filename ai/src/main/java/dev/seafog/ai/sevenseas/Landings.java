package dev.seafog.ai.sevenseas;

import static dev.seafog.core.Immutables.first;
import static dev.seafog.core.Immutables.where;

import com.google.common.collect.Lists;
import dev.seafog.ai.doctrine.Doctrine;
import dev.seafog.ai.play.Decision;
import dev.seafog.ai.prompt.Objection;
import dev.seafog.ai.sevenseas.Navigation.Leg;
import dev.seafog.core.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a fleet does at the end of a leg: at an airbase (S7, S8), or at the canal (S10). Stateless.
 */
public final class Landings {
  private static final int UNITS_FOR_AN_AIRBASE = 2;

  /**
   * A transport that is still afloat. Immutable.
   *
   * @param id the host's name for it
   * @param units the ground units aboard, from 0 to 100
   */
  public record Transport(String id, int units) {
    /** Checks the number of units. */
    public Transport {
      Require.range("The number of units aboard " + id, units, 0, 100);
    }
  }

  /**
   * A fleet off a hostile shore. Immutable.
   *
   * @param leg the leg that it has finished
   * @param transports its transports that are still afloat, even if empty
   */
  public record Shore(Leg leg, List<Transport> transports) {
    /** Checks that the transports have different names. */
    public Shore {
      transports = List.copyOf(transports);
      Require.distinct("transport", Lists.transform(transports, Transport::id));
    }

    private Optional<String> objection(Landing landing) {
      List<String> aboard = unloadingOrder(this);
      Target target = landing.bombard();
      boolean legal =
          leg.endsAtCanal()
              ? target == Target.GROUND_UNITS || target == locks()
              : target == Target.AIRBASE;
      String fleet = leg.fleet().subject();
      return Objection.among(
          first(landing.from(), id -> !aboard.remove(id))
              .map(id -> id + " has no more units aboard."),
          Objection.unless(legal, "%s cannot bombard %s at %s.", fleet, target, leg.destination()));
    }

    private Target locks() {
      return leg.fleet() == Fleet.JAPANESE ? Target.MIRAFLORES : Target.GATUN;
    }
  }

  /** Something ashore that the Axis bombards. Immutable. */
  public enum Target {
    /** The airbase that is being invaded. */
    AIRBASE("the airbase"),
    /** The Allied ground units at the canal. */
    GROUND_UNITS("the Allied ground units"),
    /** The locks at the Pacific end. */
    MIRAFLORES("the Miraflores locks"),
    /** The locks at the Atlantic end. */
    GATUN("the Gatun locks"),
    /** The refinery at Port of Spain (S9). */
    REFINERY("the refinery");

    private final String words;

    Target(String words) {
      this.words = words;
    }

    /** Returns, for example, {@code the Gatun locks}. */
    @Override
    public String toString() {
      return words;
    }
  }

  /**
   * A fleet's orders off a hostile shore. Immutable.
   *
   * @param bombard what it bombards
   * @param from the transport of each unit to land, in order. At the canal this is every unit, and
   *     the boxed rules say how many get ashore in one turn.
   */
  public record Landing(Target bombard, List<String> from) {
    /** Copies the list. */
    public Landing {
      from = List.copyOf(from);
    }
  }

  /** What to bombard, and which units to land. At the canal it is decided again each turn. */
  public static final Decision<Shore, Landing> LANDING =
      Decision.unless("landing", Shore::objection).inTheOpen();

  /** Follows S7, S8 and S10, unloading the transports in turn, the fullest first. */
  public static final Doctrine<Shore, Landing> PRINTED_LANDING =
      (shore, dice) -> {
        List<String> units = unloadingOrder(shore);
        if (!shore.leg().endsAtCanal()) {
          dice.because(
              shore.leg().rule(), () -> "Two units land, from two transports if they can.");
          return new Landing(Target.AIRBASE, units.stream().limit(UNITS_FOR_AN_AIRBASE).toList());
        } else if (shore.transports().isEmpty()) {
          dice.because("S10", () -> "All its transports are sunk.");
          return new Landing(shore.locks(), List.of());
        }
        dice.because("S10", () -> "It still has a transport.");
        return new Landing(Target.GROUND_UNITS, units);
      };

  private Landings() {}

  /** Lists every unit by its transport: one from each, then a second from each, and so on. */
  private static List<String> unloadingOrder(Shore shore) {
    List<Transport> fullestFirst = new ArrayList<>(shore.transports());
    fullestFirst.sort(Comparator.comparingInt(Transport::units).reversed());
    List<String> order = new ArrayList<>();
    IntStream.range(0, fullestFirst.isEmpty() ? 0 : fullestFirst.get(0).units())
        .forEach(
            round -> where(fullestFirst, t -> t.units() > round).forEach(t -> order.add(t.id())));
    return order;
  }
}
