package dev.seafog.ai.format;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a string component, or a record of collections, that JSON leaves out when it is empty.
 * Events from before it was added are then still written as they were. Stateless.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface LeftOutIfEmpty {}
