/** What the SQL databases share. */
@NullMarked
package dev.ackcheck.stores.sql;

import org.jspecify.annotations.NullMarked;
