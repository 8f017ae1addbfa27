#include "models/helpers/documents/hocon.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "models/jdk/collections/contents.h"

namespace joblens::library {
namespace {

using Form = Datum::Form;

size_t sizeOf(const Datum& datum) {
  size_t size = 1;
  for (const Datum& item : datum.items) size += sizeOf(item);
  return size;
}

void addBasis(Invocation& in, Basis& basis, Basis more) {
  basis = in.runtime.assumptions.merge(basis, more);
}

// A value that refers to its own path means what lay there before.
void lookBack(Invocation& in, Datum& value, std::string_view path, const Datum& earlier) {
  if (value.form == Form::Reference && value.text == path) {
    in.spend(sizeOf(earlier));
    value = earlier;
  } else if (value.form == Form::Concatenation || value.form == Form::Layers) {
    for (Datum& part : value.items) lookBack(in, part, path, earlier);
  }
}

Datum layAt(Invocation& in, Datum over, const Datum& under, const std::string& path) {
  const std::string key = over.key;
  lookBack(in, over, path, under);
  over.key = key;
  if (over.form == Form::Scalar || over.isList()) return over;
  in.spend(sizeOf(under) / 16);
  if (!over.isMap() || under.form > Form::Map)
    return {.form = Form::Layers, .items = {std::move(over), under}, .key = key};
  if (!under.isMap()) return over;
  Datum merged = under;
  merged.key = key;
  // The file that is missing could have any of these keys.
  for (Datum& member : merged.items) addBasis(in, member.basis, over.gaps);
  addBasis(in, merged.gaps, over.gaps);
  addBasis(in, merged.basis, over.basis);
  for (Datum& member : over.items) {
    const Datum* earlier = under.find(member.key);
    const std::string below = concat({path, path.empty() ? "" : ".", member.key});
    merged.put(earlier != nullptr ? layAt(in, std::move(member), *earlier, below)
                                  : std::move(member));
  }
  return merged;
}

// An optional reference to nothing is undefined, which is empty here. What that rests on is added
// to `doubt`.
class Resolver {
 public:
  Resolver(Invocation& in, const Datum& root) : in_(in), root_(root) {}

  std::optional<Datum> resolve(const Datum& datum, Basis& doubt) {
    const DepthGuard guard(in_.memory.depth, limits::kNesting, in_.location);
    in_.spend(1);
    if (isBeingResolved(datum)) throw Declined{};
    resolving_.push_back(&datum);
    std::optional<Datum> result = resolveForm(datum, doubt);
    resolving_.pop_back();
    if (!result) return result;
    result->key = datum.key;
    addBasis(in_, result->basis, datum.basis);
    return result;
  }

 private:
  bool isBeingResolved(const Datum& datum) const {
    return std::ranges::count(resolving_, &datum) > 0;
  }

  std::optional<Datum> resolveForm(const Datum& datum, Basis& doubt) {
    if (datum.form == Form::Scalar) return datum;
    if (datum.form == Form::Reference) return follow(datum, doubt);
    Datum whole{.form = datum.form, .gaps = datum.gaps};
    Basis skipped;
    for (const Datum& item : datum.items) {
      std::optional<Datum> part = resolve(item, skipped);
      if (!part) continue;
      whole.items.push_back(std::move(*part));
      if (datum.form == Form::Layers && !whole.items.back().isMap()) break;
    }
    if (datum.form > Form::Map && whole.items.empty()) {
      addBasis(in_, doubt, skipped);
      return std::nullopt;
    }
    if (datum.form == Form::Layers) {
      whole = whole.items.size() == 1 ? Datum(whole.items[0])
                                      : layOver(in_, whole.items[0], whole.items[1]);
    }
    if (datum.form == Form::Concatenation) whole = joined(std::move(whole.items));
    addBasis(in_, datum.isMap() ? whole.gaps : whole.basis, skipped);
    return whole;
  }

  Datum joined(std::vector<Datum> parts) {
    const bool isText =
        std::ranges::all_of(parts, [](const Datum& part) { return part.form == Form::Scalar; });
    if (!isText) std::erase_if(parts, [](const Datum& part) { return part.isOptional; });
    Datum whole = parts[0];
    for (const Datum& part : std::span(parts).subspan(1)) {
      if (part.form != whole.form) throw Declined{};
      const Basis both = in_.runtime.assumptions.merge(whole.basis, part.basis);
      if (whole.isMap()) {
        whole = layOver(in_, part, whole);
      } else if (whole.isList()) {
        in_.spend(sizeOf(part));
        whole.items.insert(whole.items.end(), part.items.begin(), part.items.end());
      } else if (part.scalar.isUnknown()) {
        whole = part;
      } else if (!whole.scalar.isUnknown()) {
        whole = textDatum(in_, whole.text + part.text);
      }
      whole.basis = both;
    }
    return whole;
  }

  std::optional<Datum> follow(const Datum& reference, Basis& doubt) {
    Basis passed;
    Basis gaps;
    const Datum* place = &root_;
    std::optional<Datum> found;
    for (const Datum& step : reference.items) {
      if (place != nullptr && place->form > Form::Map) {
        found = resolve(*place, gaps);
        place = found ? &*found : nullptr;
      }
      if (place == nullptr) break;
      addBasis(in_, passed, place->basis);
      addBasis(in_, gaps, place->gaps);
      place = place->find(step.key);
    }
    const bool isOwnKey = place != nullptr && isBeingResolved(*place);
    found = place != nullptr && !isOwnKey ? resolve(*place, gaps) : std::nullopt;
    if (found) {
      addBasis(in_, found->basis, passed);
      return found;
    }
    addBasis(in_, gaps, passed);
    // The first `key += …` looks back at nothing, and hardly means a variable.
    if (place != nullptr && reference.isOptional && reference.text != toUpper(reference.text)) {
      addBasis(in_, doubt, gaps);
      return std::nullopt;
    }
    return fromEnvironment(reference, gaps, doubt);
  }

  std::optional<Datum> fromEnvironment(const Datum& reference, Basis basis, Basis& doubt) {
    const Basis before = in_.basis;
    const std::optional<Value> given = askOutside(in_, {Outside::Environment}, reference.text);
    addBasis(in_, basis, std::exchange(in_.basis, before));
    if (!given && reference.isOptional) {
      addBasis(in_, doubt, basis);
      return std::nullopt;
    }
    if (!given) in_.runtime.assumptions.takeAsUnknown("env:" + reference.text);
    Datum datum = given ? textDatum(in_, in_.text(*given))
                        : Datum{.scalar = in_.heap.unknown({reference.text, in_.location}, basis)};
    datum.basis = basis;
    return datum;
  }

  Invocation& in_;
  const Datum& root_;
  std::vector<const Datum*> resolving_;
};

}  // namespace

Datum layOver(Invocation& in, Datum over, const Datum& under, const std::string& path) {
  return layAt(in, std::move(over), under, path);
}

Datum resolveReferences(Invocation& in, const Datum& root) {
  Basis doubt;
  return Resolver(in, root).resolve(root, doubt).value_or(Datum());
}

}  // namespace joblens::library
