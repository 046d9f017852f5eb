"""Linear and integer programs on 0/1 matrices. HiGHS proposes, and integer arithmetic confirms."""
