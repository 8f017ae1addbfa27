import type { Lesson } from "./lessons.ts";

/** One lesson for each rule of the closure cleaner. */
export const CLOSURE_LESSONS: Lesson[] = [
  {
    id: "unread-outer",
    file: "UnreadOuter.java",
    view: "closures",
    en: {
      title: "An unread `this$0` is set to null",
      text: "A class made in an instance method holds its outer object in a hidden field. This one never reads it, so the cleaner cuts it. At NONE the job would fail.",
    },
    zh: {
      title: "未被读取的 `this$0` 会被置为 null",
      text: "在实例方法中创建的类会用一个隐藏字段持有外部对象。这个类从不读取它，清理器便将其切断。在 NONE 级别下，作业会失败。",
    },
  },
  {
    id: "read-outer",
    file: "ReadOuter.java",
    view: "closures",
    en: {
      title: "A `this$0` that is read stays",
      text: "`rate` is the outer object's field, so the function needs `this$0` and no level can cut it. Make `rate` static, and the job passes.",
    },
    zh: {
      title: "被读取的 `this$0` 会保留",
      text: "`rate` 是外部对象的字段，函数需要 `this$0`，任何级别都无法切断它。把 `rate` 改为 static，作业就能通过。",
    },
  },
  {
    id: "cleaner-levels",
    file: "CleanerLevels.java",
    view: "closures",
    en: {
      title: "Only RECURSIVE enters fields",
      text: "TOP_LEVEL cleans the function alone, so the `this$0` of its Discount stays. Change the level to `RECURSIVE`, the default, and the job passes.",
    },
    zh: {
      title: "只有 RECURSIVE 会进入字段",
      text: "TOP_LEVEL 只清理函数本身，Discount 的 `this$0` 仍然保留。把级别改为默认的 `RECURSIVE`，作业就能通过。",
    },
  },
  {
    id: "lambda-captures",
    file: "LambdaCapturesThis.java",
    view: "closures",
    en: {
      title: "Lambdas are never cleaned",
      text: "Naming a field makes a lambda capture the whole of `this`, and the cleaner skips lambdas. Copy the field to a local variable first.",
    },
    zh: {
      title: "lambda 从不被清理",
      text: "lambda 一旦用到字段，就会捕获整个 `this`，而清理器会跳过 lambda。请先把字段复制到局部变量。",
    },
  },
  {
    id: "custom-serialization",
    file: "CustomSerialization.java",
    view: "closures",
    en: {
      title: "`writeObject` turns the cleaner away",
      text: "A class with its own `writeObject` or `writeReplace` is left as it is, even an unread `this$0`. Rename the method, and the job passes.",
    },
    zh: {
      title: "`writeObject` 会让清理器跳过",
      text: "自己声明了 `writeObject` 或 `writeReplace` 的类不会被改动，即使 `this$0` 从未被读取。给这个方法改个名字，作业就能通过。",
    },
  },
  {
    id: "already-serializable",
    file: "AlreadySerializable.java",
    view: "closures",
    en: {
      title: "What serializes already is left alone",
      text: "From Flink 1.18 on, the cleaner skips whatever serializes as it is, so this function ships its whole outer object. Choose Flink 1.17, and `this$0` is cut.",
    },
    zh: {
      title: "已能序列化的对象不再清理",
      text: "从 Flink 1.18 起，清理器会跳过本来就能序列化的对象，所以这个函数会带上整个外部对象。选择 Flink 1.17，`this$0` 就会被切断。",
    },
  },
  {
    id: "skipped-fields",
    file: "SkippedFields.java",
    view: "closures",
    en: {
      title: "Static, transient and null fields are skipped",
      text: "An `Object` is not Serializable, yet none of these fields is ever written. Delete `transient`, and the job fails.",
    },
    zh: {
      title: "static、transient 和 null 字段会被跳过",
      text: "`Object` 不可序列化，但这些字段都不会被写出。删掉 `transient`，作业就会失败。",
    },
  },
  {
    id: "inside-collection",
    file: "InsideCollection.java",
    view: "closures",
    en: {
      title: "Collections are serialized, but not cleaned",
      text: "The cleaner does not look inside an ArrayList, a HashMap or an array, so the Rule keeps its `this$0`. Make Rule a static class.",
    },
    zh: {
      title: "集合会被序列化，但不会被清理",
      text: "清理器不会查看 ArrayList、HashMap 或数组的内部，Rule 因此保留着 `this$0`。请把 Rule 改为静态类。",
    },
  },
  {
    id: "inherited-field",
    file: "InheritedField.java",
    view: "closures",
    en: {
      title: "Inherited fields are not cleaned",
      text: "The cleaner visits only the fields that Positive itself declares, while serialization writes the inherited `rule` too. Make Rule a static class.",
    },
    zh: {
      title: "继承的字段不会被清理",
      text: "清理器只访问 Positive 自己声明的字段，而序列化还会写出继承来的 `rule`。请把 Rule 改为静态类。",
    },
  },
  {
    id: "deepest-failure",
    file: "DeepestFailure.java",
    view: "closures",
    en: {
      title: "The deepest failure is the one reported",
      text: "The cleaner checks each value that it enters, so Flink's message names the Optional, but neither your function nor the field. The path shows both.",
    },
    zh: {
      title: "报告的是最深处的失败",
      text: "清理器会检查它进入的每个值，所以 Flink 的消息只提到 Optional，既没有你的函数，也没有字段名。失败路径把两者都标了出来。",
    },
  },
  {
    id: "closed-package",
    file: "ClosedPackage.java",
    view: "closures",
    en: {
      title: "Closed JDK packages throw another exception",
      text: "The cleaner forces its way into DateTimeFormatter, and Java 17 refuses with InaccessibleObjectException. The real fault is the field: make it static.",
    },
    zh: {
      title: "封闭的 JDK 包会抛出另一种异常",
      text: "清理器强行访问 DateTimeFormatter 的字段，Java 17 以 InaccessibleObjectException 拒绝。真正的问题在于这个字段：请把它改为 static。",
    },
  },
  {
    id: "never-cleaned",
    file: "NeverCleaned.java",
    view: "closures",
    en: {
      title: "Some calls never clean",
      text: "`fromSource`, `sinkTo` and `transform` take their arguments as they are. The unread `this$0` stays, and the job fails only at `execute()`.",
    },
    zh: {
      title: "有些调用从不清理",
      text: "`fromSource`、`sinkTo` 和 `transform` 原样接收参数。未被读取的 `this$0` 得以保留，作业直到 `execute()` 时才失败。",
    },
  },
  {
    id: "null-on-the-cluster",
    file: "NullOnTheCluster.java",
    view: "closures",
    en: {
      title: "Accepted, then null on the cluster",
      text: "Flink accepts this job, but deserialization runs no initializer, so `buffer` is null at the first record. Set such a field in `open()`.",
    },
    zh: {
      title: "提交成功，到了集群上却是 null",
      text: "Flink 会接受这个作业，但反序列化不会执行字段初始化，处理第一条记录时 `buffer` 是 null。这类字段应在 `open()` 中赋值。",
    },
  },
];
