; Interval: the failure `improper` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun radius.0 () Int)
(assert (<= radius.0 0 radius.0))
; the failure
(declare-fun forall.1 () Bool)
(assert (and (not (<= 0 radius.0 0)) forall.1))
(check-sat)
