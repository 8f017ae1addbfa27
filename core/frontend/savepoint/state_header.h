// The header with which a backend starts what it writes for one subtask: the names, kinds and
// serializers of its states. Both functions take the first bytes of that, and throw MalformedBytes
// where these are too few.
#pragma once

#include <string_view>

#include "types/state/operator_state.h"

namespace joblens::savepoint {

// As KeyedBackendSerializationProxy writes it. The result is not complete where the bytes end
// inside a custom snapshot.
types::OperatorState readKeyedHeader(std::string_view bytes, types::KryoFormat kryo);

// As OperatorBackendSerializationProxy writes it, for as many states as _metadata names.
types::OperatorState readOperatorHeader(std::string_view bytes, size_t count,
                                        types::KryoFormat kryo);

}  // namespace joblens::savepoint
