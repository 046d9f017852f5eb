; Interval: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun radius.0 () Int)
(assert (not (<= radius.0 0 radius.0)))
; the range of a term
(assert (<= 0 radius.0))
; the failure
(declare-fun forall.1 () Bool)
(assert (or (not (<= 1 radius.0)) forall.1))
; the sample is realizable
(declare-fun forall.2 () Bool)
(declare-fun forall.3 () Bool)
(assert (and forall.2 forall.3))
; the failure
(assert (or (not forall.1) (not forall.3) (not forall.2)))
(check-sat)
