package dev.seafog.core.chart;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A* search. A step raises the estimate of the whole route by 0, 1 or 2, so three stacks used in
 * turn stand in for a priority queue.
 */
final class RouteSearch {
  private static final int START = 7;

  private RouteSearch() {}

  static Optional<List<Hex>> find(Routes routes, int start, int goal) {
    Grid grid = routes.chart.grid;
    int[] links = routes.links;
    // For a settled cell, one more than the side by which the route left the cell before it.
    byte[] entered = new byte[links.length / 6];
    int[][] stacks = {new int[128], new int[128], new int[128]};
    int[] sizes = new int[3];
    stacks[0][sizes[0]++] = start << 3 | START;
    for (int length = grid.distance(start, goal), now = 0;
        sizes[0] + sizes[1] + sizes[2] > 0;
        length++, now = (now + 1) % 3) {
      while (sizes[now] > 0) {
        int entry = stacks[now][--sizes[now]];
        int cell = entry >>> 3;
        if (entered[cell] != 0) {
          continue;
        }
        entered[cell] = (byte) (entry & 7);
        if (cell == goal) {
          return Optional.of(retrace(routes, entered, goal, length));
        }
        int estimate = grid.distance(cell, goal);
        for (int side = 0; side < 6; side++) {
          int next = links[6 * cell + side];
          if (next != Grid.NONE && entered[next] == 0) {
            int stack = now + 1 + grid.distance(next, goal) - estimate;
            stack -= stack >= 3 ? 3 : 0;
            if (sizes[stack] == stacks[stack].length) {
              stacks[stack] = Arrays.copyOf(stacks[stack], 2 * sizes[stack]);
            }
            stacks[stack][sizes[stack]++] = next << 3 | (side + 1);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static List<Hex> retrace(Routes routes, byte[] entered, int goal, int length) {
    Hex[] route = new Hex[length];
    for (int i = length - 1, cell = goal; i >= 0; i--) {
      route[i] = routes.chart.at(cell);
      cell = routes.links[6 * cell + (entered[cell] + 2) % 6];
    }
    return Collections.unmodifiableList(Arrays.asList(route));
  }
}
