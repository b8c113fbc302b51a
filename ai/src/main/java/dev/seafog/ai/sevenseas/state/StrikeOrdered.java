package dev.seafog.ai.sevenseas.state;

import dev.seafog.ai.play.Payload;
import dev.seafog.ai.sevenseas.AirStrikes;

/** What a save from 0.1.0 holds of an Axis strike. Today's events have {@link Payload.Ordered}. */
public record StrikeOrdered(String from, AirStrikes.Strike strike) implements Payload {}
