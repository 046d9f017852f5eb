"""First-order terms over one instance: what a scheme's lazy operations build, and every interpreter reads."""
