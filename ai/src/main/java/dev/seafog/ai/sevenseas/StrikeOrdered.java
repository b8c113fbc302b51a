package dev.seafog.ai.sevenseas;

import dev.seafog.ai.play.Payload;

/**
 * The facts of an event in which an Axis fleet or airbase gave its planes their orders. Immutable.
 *
 * @param from the fleet or airbase
 * @param strike its raids and its patrol
 */
public record StrikeOrdered(String from, AirStrikes.Strike strike) implements Payload {}
