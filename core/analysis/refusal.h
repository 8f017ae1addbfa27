// The one place where the exceptions that end an analysis become diagnostics. That is why no entry
// point throws, and why an instance stays usable after a refusal.
#pragma once

#include <exception>
#include <new>
#include <optional>

#include "base/diagnostics.h"
#include "base/limits.h"

namespace joblens::analysis {

// Runs `work`. If it refuses its input, gives the diagnostic that says why.
std::optional<Diagnostic> refusalOf(const auto& work) {
  try {
    work();
    return std::nullopt;
  } catch (const BadInput& bad) {
    return Diagnostic{Severity::Error, bad.message, {bad.location}};
  } catch (const LimitExceeded& exceeded) {
    const Limit& limit = exceeded.limit;
    return Diagnostic{Severity::Error,
                      Message("limit.exceeded",
                              {{"limit", limit.name}, {"most", static_cast<int64_t>(limit.most)}}),
                      {exceeded.location}};
  } catch (const InternalFault& fault) {
    return Diagnostic{Severity::Error, messageOf(fault), {fault.location}};
  } catch (const std::bad_alloc&) {
    return Diagnostic{Severity::Error,
                      Message("limit.exceeded", {{"limit", "memory"}, {"most", "896 MiB"}})};
  } catch (const std::exception& error) {
    return Diagnostic{Severity::Error, messageOf({error.what()})};
  }
}

}  // namespace joblens::analysis
