; Cactus: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(assert (and (or (not (<= 0 compress0.0)) (positive.1 compress0.0)) (or (<= 0 compress0.0) forall.2)))
; the failure
(declare-fun negative.3 (Int) Bool)
(assert (and (<= 0 compress0.0) (not (or (positive.1 compress0.0) (negative.3 compress0.0)))))
(check-sat)
