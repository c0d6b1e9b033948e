package dev.ackcheck.runtime.providers;

import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.PullResponseItem;
import com.github.dockerjava.api.model.ResponseItem;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.testcontainers.utility.DockerImageName;

/** Has an engine fetch an image, and tells how far it has got. */
final class Pull extends ResultCallback.Adapter<PullResponseItem> {
    private static final int TELL_SECONDS = 3;
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(90);

    private final Map<String, Long> bytesByLayer = new ConcurrentHashMap<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile Instant heard = Instant.now();
    private volatile @Nullable String refusal;

    private Pull() {}

    /** Returns why the image cannot be had, if it cannot. */
    static Optional<String> ifMissing(Engine engine, String image, Consumer<String> progress) {
        try {
            engine.client().inspectImageCmd(image).exec();
            return Optional.empty();
        } catch (NotFoundException missing) {
            progress.accept("pulling " + image);
        }
        DockerImageName name = DockerImageName.parse(image);
        try (Pull pull = engine.client()
                .pullImageCmd(name.getUnversionedPart())
                .withTag(name.getVersionPart())
                .exec(new Pull())) {
            while (!pull.ended.await(TELL_SECONDS, TimeUnit.SECONDS)) {
                if (pull.heard.plus(LONGEST_SILENCE).isBefore(Instant.now())) {
                    return Optional.of("the pull made no progress in " + LONGEST_SILENCE.toSeconds() + " s");
                }
                long bytes = pull.bytesByLayer.values().stream()
                        .mapToLong(Long::longValue)
                        .sum();
                progress.accept("pulling " + image + ": " + (bytes >> 20) + " MB");
            }
            return Optional.ofNullable(pull.refusal);
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (IOException | RuntimeException e) {
            return Optional.of(Engine.wordsOf(e));
        }
    }

    @Override
    public void onNext(PullResponseItem item) {
        heard = Instant.now();
        if (item.getErrorDetail() != null) {
            refusal = item.getErrorDetail().getMessage();
        }
        ResponseItem.ProgressDetail detail = item.getProgressDetail();
        if (item.getId() != null && detail != null && detail.getCurrent() != null) {
            bytesByLayer.merge(item.getId(), detail.getCurrent(), Math::max);
        }
    }

    @Override
    public void onError(Throwable failure) {
        refusal = Engine.wordsOf(failure);
        ended.countDown();
    }

    @Override
    public void onComplete() {
        ended.countDown();
    }
}
