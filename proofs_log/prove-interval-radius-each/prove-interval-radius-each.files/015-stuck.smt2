; Interval: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(declare-fun forall.3 () Bool)
(define-fun term.4 () Bool (and (or (not (<= 0 compress0.0)) (positive.1 compress0.0)) (or (not (<= 0 compress0.0)) forall.2) (or (<= 0 compress0.0) forall.3)))
(assert term.4)
; the range of a term
(declare-fun order.5 () Int)
(assert (and (<= (- 1) compress0.0) (not (<= order.5 compress0.0))))
; the path
(declare-fun compress1.6 () Int)
(declare-fun forall.7 () Bool)
(define-fun term.8 () Bool (and (or (not (<= 0 compress1.6)) (positive.1 compress1.6)) (or (not (<= 0 compress1.6)) forall.7) (or (<= 0 compress1.6) forall.3)))
(assert term.8)
; the range of a term
(assert (and (<= (- 1) compress1.6) (not (<= order.5 compress1.6))))
; the path
(declare-fun radius.9 () Int)
(declare-fun forall.10 () Bool)
(declare-fun forall.11 () Bool)
(assert (and (<= 1 radius.9) forall.10 forall.11))
(declare-fun compress3.12 () Int)
(declare-fun negative.13 (Int) Bool)
(declare-fun compress2.14 () Int)
(declare-fun start.15 (Int) Int)
(declare-fun end.16 (Int) Int)
(declare-fun forall.17 () Bool)
(declare-fun forall.18 () Bool)
(define-fun term.19 () Bool (and (or (not (<= 0 compress3.12)) (negative.13 compress3.12)) (or (not (<= 0 compress3.12)) (not (<= (start.15 compress2.14) (end.16 compress3.12)))) (or (not (<= 0 compress3.12)) forall.17) (or (<= 0 compress3.12) forall.18)))
(assert term.19)
; the range of a term
(assert (and (<= (- 1) compress3.12) (not (<= order.5 compress3.12))))
; the path
(declare-fun compress4.20 () Int)
(declare-fun forall.21 () Bool)
(declare-fun forall.22 () Bool)
(define-fun term.23 () Bool (and (or (not (<= 0 compress4.20)) (negative.13 compress4.20)) (or (not (<= 0 compress4.20)) (not (<= (start.15 compress4.20) (end.16 compress2.14)))) (or (not (<= 0 compress4.20)) forall.21) (or (<= 0 compress4.20) forall.22)))
(assert term.23)
; the range of a term
(assert (and (<= (- 1) compress4.20) (not (<= order.5 compress4.20))))
; the failure
(declare-fun forall.24 () Bool)
(assert (or (not (<= 1 radius.9)) forall.24))
; the path
(declare-fun distance.25 (Int Int) Int)
(define-fun term.26 () Bool (or (not forall.10) (not (<= 0 compress0.0)) (<= order.5 compress0.0) (not (positive.1 compress0.0)) (<= (distance.25 compress2.14 compress0.0) radius.9)))
(assert term.26)
(define-fun term.27 () Bool (or (not forall.11) (not (<= 0 compress3.12)) (<= order.5 compress3.12) (not (negative.13 compress3.12)) (not (<= (distance.25 compress2.14 compress3.12) radius.9))))
(assert term.27)
(define-fun term.28 () Bool (or (not forall.11) (not (<= 0 compress4.20)) (<= order.5 compress4.20) (not (negative.13 compress4.20)) (not (<= (distance.25 compress2.14 compress4.20) radius.9))))
(assert term.28)
; the failure
(define-fun term.29 () Bool (and (not (= compress0.0 compress1.6)) (<= 0 compress0.0) (not (<= (distance.25 compress2.14 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1))) radius.9))))
(define-fun term.30 () Bool (or (not forall.24) term.29 (and (<= 0 compress1.6) (not (<= (distance.25 compress2.14 compress1.6) radius.9))) (and (<= 0 compress3.12) (<= (distance.25 compress2.14 compress3.12) radius.9)) (and (<= 0 compress4.20) (<= (distance.25 compress2.14 compress4.20) radius.9)) (and (<= 0 compress3.12) (<= (start.15 compress2.14) (end.16 compress3.12))) (and (<= 0 compress4.20) (<= (start.15 compress4.20) (end.16 compress2.14)))))
(assert term.30)
; the path
(define-fun term.31 () Bool (or (not forall.10) (not (<= 0 compress1.6)) (<= order.5 compress1.6) (not (positive.1 compress1.6)) (<= (distance.25 compress2.14 compress1.6) radius.9)))
(assert term.31)
(check-sat)
