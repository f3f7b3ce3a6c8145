import { context, metrics, propagation, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { expect, onTestFinished, vi } from "vitest";

class OnDemandReader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

/** Starts the OpenTelemetry SDK until the test ends: as the global one, unless `global` is false. */
export function startSdk({ global = true } = {}) {
  const exporter = new InMemorySpanExporter();
  const reader = new OnDemandReader();
  const tracerProvider = new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] });
  const meterProvider = new MeterProvider({ readers: [reader] });
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  propagation.setGlobalPropagator(new W3CTraceContextPropagator());
  if (global) {
    trace.setGlobalTracerProvider(tracerProvider);
    metrics.setGlobalMeterProvider(meterProvider);
  }
  onTestFinished(() => {
    for (const api of [context, propagation, trace, metrics]) api.disable();
  });

  const allMetrics = async () =>
    (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
  return {
    providers: { tracerProvider, meterProvider },
    tracer: tracerProvider.getTracer("test"),
    allMetrics,
    points: async (name) => (await allMetrics()).find((m) => m.descriptor.name === name)?.dataPoints ?? [],
    finished: () => exporter.getFinishedSpans(),
    /** Waits until exactly `count` spans have ended. */
    async spans(count) {
      await eventually(() => expect(exporter.getFinishedSpans().map(label)).toHaveLength(count));
      return exporter.getFinishedSpans();
    },
  };
}

export const label = (span) => `${["internal", "server", "client"][span.kind]} ${span.name}`;

/** Each span as the labels from its root down to it, sorted. */
export function paths(spans) {
  const byId = new Map(spans.map((span) => [span.spanContext().spanId, span]));
  const pathOf = (span) => {
    const parentId = span.parentSpanContext?.spanId;
    if (!parentId) return label(span);
    return `${byId.has(parentId) ? pathOf(byId.get(parentId)) : "?"} > ${label(span)}`;
  };
  return spans.map(pathOf).sort();
}
