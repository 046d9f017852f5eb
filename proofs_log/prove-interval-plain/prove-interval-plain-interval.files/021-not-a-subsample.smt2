; IntervalPlain: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress5.0 () Int)
(declare-fun negative.1 (Int) Bool)
(declare-fun start.2 (Int) Int)
(declare-fun compress2.3 () Int)
(declare-fun end.4 (Int) Int)
(declare-fun forall.5 () Bool)
(declare-fun forall.6 () Bool)
(define-fun term.7 () Bool (and (or (not (<= 0 compress5.0)) (negative.1 compress5.0)) (or (not (<= 0 compress5.0)) (not (<= (start.2 compress5.0) (end.4 compress2.3)))) (or (not (<= 0 compress5.0)) forall.5) (or (<= 0 compress5.0) forall.6)))
(assert term.7)
; the failure
(declare-fun positive.8 (Int) Bool)
(assert (and (<= 0 compress5.0) (not (or (positive.8 compress5.0) (negative.1 compress5.0)))))
(check-sat)
