#include "runtime/object.h"

#include <algorithm>

namespace joblens::jvm {

const Slot* Object::slot(FieldId field) const {
  const auto found = std::ranges::lower_bound(slots, field, {}, &Slot::field);
  return found != slots.end() && found->field == field ? &*found : nullptr;
}

Object Object::copy() const {
  return {type,     location,      slots,        elements,
          label,    basis,         opaque,       isExact,
          isSketch, unsetElements, createdUnder, native ? native->clone() : nullptr};
}

}  // namespace joblens::jvm
