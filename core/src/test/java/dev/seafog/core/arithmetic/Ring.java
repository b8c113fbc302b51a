package dev.seafog.core.arithmetic;

import java.util.ArrayList;
import java.util.List;

/** Some states in a ring. In each round a coin's first side stays put, and its second moves on. */
record Ring(int size, Ways coin) implements Chain.Source {
  @Override
  public State explored(int number) {
    return state(number, number, (number + 1) % size);
  }

  private State state(int number, int first, int second) {
    State state = new State(number, number, false);
    state.leadTo(new int[] {first, second}, coin);
    return state;
  }

  @Override
  public int found() {
    return size;
  }

  Chain.Turn after(int rounds, Arithmetic arithmetic) {
    Chain chain = arithmetic.chain(this);
    for (int round = 0; round < rounds; round++) {
      chain.advance();
    }
    return chain.turn();
  }

  /** Returns the states and a final one, to which the last state leads instead of staying put. */
  List<State> withAWayOut() {
    List<State> states = new ArrayList<>();
    for (int number = 0; number < size - 1; number++) {
      states.add(explored(number));
    }
    states.add(state(size - 1, size, 0));
    states.add(new State(size, size, true));
    return states;
  }
}
