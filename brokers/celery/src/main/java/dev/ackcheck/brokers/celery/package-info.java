/** The driver and tap of Celery on Redis. */
@NullMarked
package dev.ackcheck.brokers.celery;

import org.jspecify.annotations.NullMarked;
