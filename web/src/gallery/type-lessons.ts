import type { Lesson } from "./lessons.ts";

export const TYPE_LESSONS: Lesson[] = [
  {
    id: "erased-lambda",
    file: "ErasedLambda.java",
    view: "types",
    en: {
      title: "A lambda loses its generics",
      text: "Flink sees that this lambda returns a `Tuple2`, but not of what. Type `.returns(Types.TUPLE(Types.STRING, Types.INT))` after the `map(…)`.",
    },
    zh: {
      title: "lambda 会丢失泛型",
      text: "Flink 能看出这个 lambda 返回 `Tuple2`，却看不到其中的类型。请在 `map(…)` 之后输入 `.returns(Types.TUPLE(Types.STRING, Types.INT))`。",
    },
  },
  {
    id: "almost-pojo",
    file: "AlmostPojo.java",
    view: "types",
    en: {
      title: "One rule short of a POJO",
      text: "Click has no constructor without arguments, so Flink hands it to Kryo, on the network and in state. Add `public Click() {}`.",
    },
    zh: {
      title: "离 POJO 只差一条规则",
      text: "Click 没有无参构造函数，Flink 只好在网络传输和状态中都用 Kryo 序列化它。请添加 `public Click() {}`。",
    },
  },
  {
    id: "list-in-pojo",
    file: "ListInPojo.java",
    options: { flink: "1.20" },
    view: "types",
    en: {
      title: "Kryo hides inside a POJO",
      text: "Order is a POJO, yet on Flink 1.x its `List` goes through Kryo. Choose Flink 2.3, which has a serializer of its own for lists.",
    },
    zh: {
      title: "POJO 里也藏着 Kryo",
      text: "Order 是 POJO，但在 Flink 1.x 上，它的 `List` 仍由 Kryo 序列化。选择 Flink 2.3，列表就有了专用的序列化器。",
    },
  },
  {
    id: "key-hash-code",
    file: "KeyNeedsHashCode.java",
    view: "types",
    en: {
      title: "A POJO key needs `hashCode()`",
      text: "Equal keys must reach the same subtask, so Flink refuses a POJO that hashes by identity. Key by `parse(line).id`, or take the fix.",
    },
    zh: {
      title: "作为键的 POJO 需要 `hashCode()`",
      text: "相等的键必须到达同一个子任务，所以 Flink 拒绝按对象标识求哈希的 POJO。请改用 `parse(line).id` 作为键，或者应用修复。",
    },
  },
];
