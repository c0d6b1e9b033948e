/** Source files of eight languages as one kind of tree. */
@NullMarked
package dev.ackcheck.scan.syntax;

import org.jspecify.annotations.NullMarked;
