package dev.seafog.core.exact;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Sorts states into groups that can lead to each other, by Tarjan's method without recursion. */
final class Groups {
  private final List<RoundState> states;

  /** Each state's group, by its number, counted from 1. A group leads only to earlier ones. */
  private final int[] groupOf;

  private final List<List<RoundState>> groups = new ArrayList<>();

  /** Takes explored states, all of which can be reached from the first. */
  Groups(List<RoundState> states) {
    this.states = states;
    this.groupOf = new int[states.size()];
    int[] order = new int[states.size()];
    int[] lowest = new int[states.size()];
    int[] exitsTried = new int[states.size()];
    Deque<RoundState> path = new ArrayDeque<>(states.subList(0, 1));
    Deque<RoundState> open = new ArrayDeque<>();
    for (int seen = 0; !path.isEmpty(); ) {
      RoundState state = path.element();
      int at = state.number;
      if (order[at] == 0) {
        order[at] = ++seen;
        lowest[at] = seen;
        open.push(state);
      }
      if (exitsTried[at] == state.targets.length) {
        path.pop();
        if (lowest[at] == order[at]) {
          close(state, open);
        }
        continue;
      }
      int target = state.targets[exitsTried[at]].number;
      if (order[target] == 0) {
        path.push(states.get(target));
      } else {
        lowest[at] = groupOf[target] == 0 ? Math.min(lowest[at], lowest[target]) : lowest[at];
        exitsTried[at]++;
      }
    }
  }

  private void close(RoundState first, Deque<RoundState> open) {
    groups.add(new ArrayList<>(1));
    while (groupOf[first.number] == 0) {
      groupOf[open.pop().number] = groups.size();
    }
  }

  boolean together(RoundState a, RoundState b) {
    return groupOf[a.number] == groupOf[b.number];
  }

  boolean canLeave(RoundState state) {
    for (RoundState target : state.targets) {
      if (!together(state, target)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the groups in which rounds are played, in levels that lead only to later ones. Each
   * group's states are in the order found. Call it once.
   */
  List<List<List<RoundState>>> levels() {
    for (RoundState state : states) {
      groups.get(groupOf[state.number] - 1).add(state);
    }
    List<List<List<RoundState>>> levels = new ArrayList<>();
    int[] levelOf = new int[groups.size() + 1];
    for (int group = groups.size(); group > 0; group--) {
      List<RoundState> members = groups.get(group - 1);
      int level = levelOf[group];
      if (!members.get(0).isFinal()) {
        if (level == levels.size()) {
          levels.add(new ArrayList<>());
        }
        levels.get(level).add(members);
        for (RoundState state : members) {
          for (RoundState target : state.targets) {
            int other = groupOf[target.number];
            levelOf[other] = Math.max(levelOf[other], level + 1);
          }
        }
      }
    }
    return levels;
  }
}
