package dev.seafog.ai.farseas;

/**
 * What a side knows of an area as it chooses a move. Immutable.
 *
 * @param trade its merchant traffic just now; none to a German group that its escort outguns
 * @param stations the Allied stations still standing there
 * @param allies the Allied strength there, or what is to be feared while the Allies are in the pile
 * @param germans the German strength there, apart from a group that is choosing its move
 * @param groups how many German groups make up that strength
 * @param movesHome how many areas it is from area 2
 */
public record AreaReport(
    int area, int trade, int stations, int allies, int germans, int groups, int movesHome) {}
