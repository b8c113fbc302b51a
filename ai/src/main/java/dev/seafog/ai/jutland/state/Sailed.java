package dev.seafog.ai.jutland.state;

import dev.seafog.ai.jutland.Track;
import dev.seafog.ai.play.Payload;
import java.util.List;

/** A side's moves in an hour, as the events in saves of 0.1.0 give them. */
public record Sailed(List<Track> tracks) implements Payload {}
