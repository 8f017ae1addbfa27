// One side has no job, has a syntax error, or cannot be read. The notes say why.
// old: old/Reduce.java
class Orders {}
