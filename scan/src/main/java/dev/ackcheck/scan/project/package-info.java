/** A repository's files: which count, what they mention, its config and its locked versions. */
@NullMarked
package dev.ackcheck.scan.project;

import org.jspecify.annotations.NullMarked;
