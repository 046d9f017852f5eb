; Tree: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress2.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(declare-fun forall.3 () Bool)
(define-fun term.4 () Bool (and (or (not (<= 0 compress2.0)) (negative.1 compress2.0)) (or (not (<= 0 compress2.0)) (not forall.2)) (or (<= 0 compress2.0) forall.3)))
(assert term.4)
(assert (<= 0 compress2.0))
; the failure
(declare-fun positive.5 (Int) Bool)
(assert (and (<= 0 compress2.0) (not (or (positive.5 compress2.0) (negative.1 compress2.0)))))
(check-sat)
