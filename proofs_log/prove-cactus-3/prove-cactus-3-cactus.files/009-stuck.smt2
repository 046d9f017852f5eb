; Cactus3: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress4.0 () Int)
(declare-fun negative.1 (Int) Bool)
(assert (negative.1 compress4.0))
; the failure
(declare-fun compress2.2 () Int)
(declare-fun compress3.3 () Int)
(assert (and (not (negative.1 compress2.2)) (not (negative.1 compress3.3)) (not (negative.1 compress4.0))))
(check-sat)
