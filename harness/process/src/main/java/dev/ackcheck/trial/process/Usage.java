package dev.ackcheck.trial.process;

import java.util.List;
import java.util.stream.Stream;
import oshi.SystemInfo;
import oshi.software.os.OSProcess;
import oshi.software.os.OperatingSystem;

/** What some processes use together. */
public record Usage(long residentBytes, long cpuMillis) {
    private static final OperatingSystem SYSTEM = new SystemInfo().getOperatingSystem();

    public static Usage of(List<ProcessHandle> processes) {
        List<OSProcess> alive = processes.stream()
                .flatMap(process -> Stream.ofNullable(SYSTEM.getProcess((int) process.pid())))
                .toList();
        return new Usage(
                alive.stream().mapToLong(OSProcess::getResidentSetSize).sum(),
                alive.stream()
                        .mapToLong(process -> process.getUserTime() + process.getKernelTime())
                        .sum());
    }
}
