/** A MySQL or MariaDB server with a database for each trial, and the tap in front of it. */
@NullMarked
package dev.ackcheck.stores.mysql;

import org.jspecify.annotations.NullMarked;
