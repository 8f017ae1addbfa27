#include "models/jdk/files/lookup.h"

#include <algorithm>

namespace joblens::library {

// Of several modules' files, the one nearest to the code that asks. Tests' files come last.
FileId findInputFile(Invocation& in, std::string_view path, FileKind /*kind*/) {
  while (path.starts_with("./") || path.starts_with('/')) path.remove_prefix(1);
  const Sources& sources = in.runtime.sources;
  const std::string_view asker =
      in.location ? std::string_view(sources[in.location.file].name()) : "";
  FileId best;
  ptrdiff_t bestScore = -1;
  in.spend(sources.size());
  for (size_t i = 0; i < sources.size() && !path.empty(); ++i) {
    const std::string name = "/" + sources[FileId(i)].name();
    if (!name.ends_with(concat({"/", path})) && !concat({"/", path}).ends_with(name)) continue;
    const ptrdiff_t shared =
        std::ranges::mismatch(asker, std::string_view(name).substr(1)).in1 - asker.begin();
    const ptrdiff_t score = contains(name, "/src/test/") ? 0 : shared + 1;
    if (score <= bestScore) continue;
    best = FileId(i);
    bestScore = score;
  }
  return best || !in.runtime.findResource ? best : in.runtime.findResource(path);
}

std::vector<FileId> findResources(Invocation& in, std::string_view path) {
  const FileId nearest = findInputFile(in, path, FileKind::Resource);
  return nearest ? std::vector{nearest} : std::vector<FileId>();
}

}  // namespace joblens::library
