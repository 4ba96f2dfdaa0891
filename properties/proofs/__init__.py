"""The paper's statements as theorems of the kernel. Each is proved when it is first needed."""
