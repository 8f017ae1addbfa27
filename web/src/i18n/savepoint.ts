/** The page's words about savepoints and the project file. */

const en = {
  savepointOf: (size: string) => `Savepoint or checkpoint, ${size}`,
  savepointRead: "Only its metadata and the headers of its state files are read.",
  savepointNext: "Open or drop the job's code to see whether it can restore this.",
  savedOperators: (all: number, stateful: number) => `Operators: ${all}. With state: ${stateful}.`,
  savedParallelism: (value: number, most: number) => `parallelism ${value}, at most ${most}`,
  withoutState: "No state",
  tookSavepoint: (name: string) => `Took ${name} as the old version.`,
  runsAsListed: "Jobs run as joblens.json says, unless an option above is set",
};

const zh: typeof en = {
  savepointOf: (size) => `保存点或检查点，${size}`,
  savepointRead: "只读取它的元数据和各状态文件的文件头。",
  savepointNext: "打开或拖入作业的代码，即可查看它能否恢复此保存点。",
  savedOperators: (all, stateful) => `共 ${all} 个算子，其中 ${stateful} 个有状态。`,
  savedParallelism: (value, most) => `并行度 ${value}，最大 ${most}`,
  withoutState: "无状态",
  tookSavepoint: (name) => `已将 ${name} 作为旧版本。`,
  runsAsListed: "作业按 joblens.json 的设置运行，上方已设置的选项优先",
};

export const savepointStrings = { en, zh };
