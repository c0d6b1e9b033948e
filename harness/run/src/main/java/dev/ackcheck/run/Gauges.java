package dev.ackcheck.run;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.hardware.HardwareAbstractionLayer;

/** Reads this machine's processors and memory. */
final class Gauges implements Supplier<Machine.Look> {
    // A server of its own, and an instance or two.
    private static final long BYTES_A_TRIAL = 384L << 20;

    /** Runs in one JVM share it. */
    static final Machine MACHINE = new Machine(
            Runtime.getRuntime().availableProcessors(),
            // This one knows a container's limit.
            ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize() / BYTES_A_TRIAL,
            new Gauges());

    private final HardwareAbstractionLayer hardware = new SystemInfo().getHardware();
    private final Supplier<long[]> counters;
    private long[] ticks;
    private Machine.Look last =
            new Machine.Look(now(), 0, 0, hardware.getMemory().getAvailable());

    private Gauges() {
        counters = hardware.getProcessor()::getSystemCpuLoadTicks;
        ticks = counters.get();
    }

    Gauges(Supplier<long[]> counters) {
        this.counters = counters;
        ticks = counters.get();
    }

    @Override
    public Machine.Look get() {
        long[] latest = counters.get();
        // OSHI repeats its last answer for 300 ms, and two equal answers would read as an idle machine.
        if (Arrays.equals(latest, ticks)) {
            return new Machine.Look(now(), last.load(), last.queue(), last.freeBytes());
        }
        CentralProcessor processor = hardware.getProcessor();
        // In a container, the busy processors of the host are set against its own share.
        double busy = processor.getSystemCpuLoadBetweenTicks(ticks, latest) * processor.getLogicalProcessorCount();
        ticks = latest;
        last = new Machine.Look(
                now(),
                busy / Runtime.getRuntime().availableProcessors(),
                processor.getSystemLoadAverage(1)[0] / processor.getLogicalProcessorCount(),
                hardware.getMemory().getAvailable());
        return last;
    }

    private static long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
