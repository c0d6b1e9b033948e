# What each library does when it is told nothing. The first entry that matches a call is taken.
- name: axios-retry
  call: axiosretry|default
  from: axios-?retry
  client: true
  attempts: 4
  backoff: none
  selective: true
  defaults: it retries 3 times, at once, and only idempotent requests and network errors
- name: got
  call: extend
  from: \bgot\b
  client: true
  attempts: 3
  backoff: jittered
  selective: true
  defaults: it retries idempotent requests twice, with growing waits and noise
- name: urllib3
  call: retry
  from: urllib3|requests\.(adapters|packages)
  client: true
  attempts: 11
  backoff: none
  selective: true
  defaults: backoff_factor is 0, and only idempotent methods are retried
- name: retryablehttp
  call: newclient
  from: retryablehttp
  client: true
  attempts: 5
  backoff: ""
  selective: true
  defaults: it retries every method 4 times
- name: faraday-retry
  call: request
  from: \.request$
  client: true
  attempts: 3
  backoff: none
  selective: true
  defaults: it retries idempotent requests twice, at once
- name: Polly
  call: add(policyhandler|transienthttperrorpolicy|resiliencehandler)
  from: addhttpclient
  client: true
  attempts: 1
  backoff: none
  selective: true
  defaults: a policy that names no wait retries at once
- name: p-retry
  call: .*
  from: ^(p-retry|promise-retry)\b(?!\.abort)
  attempts: 11
  backoff: growing
  defaults: it retries any error 10 times, and doubles its wait with no jitter
- name: async-retry
  call: .*
  from: ^async-retry
  attempts: 11
  backoff: jittered
  defaults: it retries any error 10 times, with jitter
- name: exponential-backoff
  call: backoff
  from: ^exponential-backoff
  attempts: 10
  backoff: growing
  defaults: it makes 10 attempts on any error, and its jitter is "none"
- name: cockatiel
  call: execute
  from: ^cockatiel\.(retry|wrap)
  attempts: 0
  backoff: jittered
  defaults: its exponential backoff has jitter
- name: tenacity
  call: retry|retrying
  from: tenacity
  attempts: 0
  backoff: none
  defaults: it retries any exception at once, and never stops
- name: backoff
  call: onexception
  from: backoff
  attempts: 0
  backoff: jittered
  defaults: it has full jitter, and no limit
- name: resilience4j
  call: retry|(execute|decorate).*
  from: resilience4j.*retry
  attempts: 3
  backoff: fixed
  defaults: it makes 3 attempts on any exception, 500 ms apart
- name: spring-retry
  call: retryable
  from: retryable
  attempts: 3
  backoff: fixed
  defaults: it makes 3 attempts on any exception, a second apart
- name: spring-retry
  call: execute
  from: retrytemplate
  attempts: 3
  backoff: none
  defaults: a RetryTemplate makes 3 attempts on any exception, at once
- name: failsafe
  call: get|run
  from: failsafe
  attempts: 3
  backoff: none
  defaults: it makes 3 attempts on any exception, at once
- name: github.com/cenkalti/backoff
  call: retry.*
  from: cenkalti/backoff
  attempts: -1
  backoff: jittered
  defaults: it retries any error for 15 minutes, with jitter
- name: github.com/avast/retry-go
  call: do.*
  from: avast/retry-go
  attempts: 10
  backoff: jittered
  defaults: it makes 10 attempts on any error, with jitter
- name: Polly
  call: execute.*
  from: (policy|pipeline).*retry|retry.*(policy|pipeline)|polly
  attempts: 4
  backoff: fixed
  selective: true
  defaults: it retries 3 times, 2 s apart, with no jitter
- name: retriable
  call: retriable
  from: retriable
  attempts: 3
  backoff: jittered
  defaults: it makes 3 attempts on any StandardError, with jitter
