; Interval: the failure `inconsistent` on one path. This has no model.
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
(declare-fun forall.9 () Bool)
(declare-fun forall.10 () Bool)
(assert (and forall.9 forall.10))
(declare-fun compress3.11 () Int)
(declare-fun negative.12 (Int) Bool)
(declare-fun compress2.13 () Int)
(declare-fun start.14 (Int) Int)
(declare-fun end.15 (Int) Int)
(declare-fun forall.16 () Bool)
(declare-fun forall.17 () Bool)
(define-fun term.18 () Bool (and (or (not (<= 0 compress3.11)) (negative.12 compress3.11)) (or (not (<= 0 compress3.11)) (not (<= (start.14 compress2.13) (end.15 compress3.11)))) (or (not (<= 0 compress3.11)) forall.16) (or (<= 0 compress3.11) forall.17)))
(assert term.18)
; the range of a term
(assert (and (<= (- 1) compress3.11) (not (<= order.5 compress3.11))))
; the path
(declare-fun compress4.19 () Int)
(declare-fun forall.20 () Bool)
(declare-fun forall.21 () Bool)
(define-fun term.22 () Bool (and (or (not (<= 0 compress4.19)) (negative.12 compress4.19)) (or (not (<= 0 compress4.19)) (not (<= (start.14 compress4.19) (end.15 compress2.13)))) (or (not (<= 0 compress4.19)) forall.20) (or (<= 0 compress4.19) forall.21)))
(assert term.22)
; the range of a term
(assert (and (<= (- 1) compress4.19) (not (<= order.5 compress4.19))))
; the path
(declare-fun reconstruct4.23 () Int)
(declare-fun distance.24 (Int Int) Int)
(define-fun term.25 () Bool (or (= compress0.0 compress1.6) (not (<= 0 compress0.0)) (<= (distance.24 reconstruct4.23 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1))) 2)))
(define-fun term.26 () Bool (and term.25 (or (not (<= 0 compress1.6)) (<= (distance.24 reconstruct4.23 compress1.6) 2)) (or (not (<= 0 compress3.11)) (not (<= (distance.24 reconstruct4.23 compress3.11) 2))) (or (not (<= 0 compress4.19)) (not (<= (distance.24 reconstruct4.23 compress4.19) 2))) (or (not (<= 0 compress3.11)) (not (<= (start.14 reconstruct4.23) (end.15 compress3.11)))) (or (not (<= 0 compress4.19)) (not (<= (start.14 compress4.19) (end.15 reconstruct4.23))))))
(assert term.26)
; the failure
(declare-fun forall.27 () Bool)
(declare-fun forall.28 () Bool)
(assert (or (not forall.27) (not forall.28)))
(declare-fun witness0.29 () Int)
(assert (or forall.27 (and (negative.12 witness0.29) (<= (distance.24 reconstruct4.23 witness0.29) 2))))
(declare-fun witness1.30 () Int)
(assert (or forall.28 (and (positive.1 witness1.30) (not (<= (distance.24 reconstruct4.23 witness1.30) 2)))))
; the assumption Segments
(declare-fun forall.31 () Bool)
(declare-fun forall.32 () Bool)
(assert (and forall.31 forall.32))
; the assumption Adjacency
(declare-fun forall.33 () Bool)
(declare-fun forall.34 () Bool)
(assert (and forall.33 forall.34))
; the assumption Leftwards
(declare-fun forall.35 () Bool)
(assert forall.35)
; the assumption Rightwards
(declare-fun forall.36 () Bool)
(assert forall.36)
; the assumption Segments
(assert (or (not forall.31) (not (<= (end.15 reconstruct4.23) (start.14 reconstruct4.23)))))
; the path
(define-fun term.37 () Bool (or (not forall.16) (not (negative.12 witness0.29)) (<= (start.14 compress2.13) (end.15 witness0.29)) (<= (end.15 witness0.29) (end.15 compress3.11))))
(assert term.37)
(define-fun term.38 () Bool (or (not forall.20) (not (negative.12 witness0.29)) (<= (start.14 witness0.29) (end.15 compress2.13)) (<= (start.14 compress4.19) (start.14 witness0.29))))
(assert term.38)
(assert (or (not forall.10) (not (negative.12 witness0.29)) (not (<= (distance.24 compress2.13 witness0.29) 2))))
; the assumption Leftwards
(define-fun term.39 () Bool (or (not forall.35) (not (<= 0 compress3.11)) (<= order.5 compress3.11) (not (<= (start.14 compress3.11) (end.15 reconstruct4.23))) (<= (start.14 reconstruct4.23) (end.15 witness0.29)) (not (<= (end.15 witness0.29) (end.15 compress3.11))) (<= (distance.24 reconstruct4.23 compress3.11) (distance.24 reconstruct4.23 witness0.29))))
(assert term.39)
; the assumption Rightwards
(define-fun term.40 () Bool (or (not forall.36) (not (<= 0 compress4.19)) (<= order.5 compress4.19) (not (<= (start.14 reconstruct4.23) (end.15 compress4.19))) (<= (start.14 witness0.29) (end.15 reconstruct4.23)) (not (<= (start.14 compress4.19) (start.14 witness0.29))) (<= (distance.24 reconstruct4.23 compress4.19) (distance.24 reconstruct4.23 witness0.29))))
(assert term.40)
; the path
(assert (or (not forall.17) (not (negative.12 witness0.29)) (<= (start.14 compress2.13) (end.15 witness0.29))))
(assert (or (not forall.21) (not (negative.12 witness0.29)) (<= (start.14 witness0.29) (end.15 compress2.13))))
; the assumption Segments
(define-fun term.41 () Bool (or (not forall.31) (not (<= 0 compress4.19)) (<= order.5 compress4.19) (not (<= (end.15 compress4.19) (start.14 compress4.19)))))
(assert term.41)
; the path
(assert (or (not forall.2) (not (positive.1 witness1.30)) (<= (end.15 compress0.0) (end.15 witness1.30))))
(assert (or (not forall.7) (not (positive.1 witness1.30)) (<= (start.14 witness1.30) (start.14 compress1.6))))
; the assumption Segments
(assert (or (not forall.31) (not (<= (end.15 witness1.30) (start.14 witness1.30)))))
(define-fun term.42 () Bool (or (not forall.31) (not (<= 0 compress3.11)) (<= order.5 compress3.11) (not (<= (end.15 compress3.11) (start.14 compress3.11)))))
(assert term.42)
; the assumption Rightwards
(define-fun term.43 () Bool (or (not forall.36) (not (<= 0 compress1.6)) (<= order.5 compress1.6) (not (<= (start.14 reconstruct4.23) (end.15 witness1.30))) (<= (start.14 compress1.6) (end.15 reconstruct4.23)) (not (<= (start.14 witness1.30) (start.14 compress1.6))) (<= (distance.24 reconstruct4.23 witness1.30) (distance.24 reconstruct4.23 compress1.6))))
(assert term.43)
; the assumption Adjacency
(define-fun term.44 () Bool (or (not forall.34) (not (<= (start.14 witness0.29) (end.15 compress2.13))) (not (<= (start.14 compress2.13) (end.15 witness0.29))) (<= (distance.24 compress2.13 witness0.29) 1)))
(assert term.44)
; the assumption Leftwards
(define-fun term.45 () Bool (<= (distance.24 reconstruct4.23 witness1.30) (distance.24 reconstruct4.23 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1)))))
(define-fun term.46 () Bool (or (not forall.35) (not (<= 0 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1)))) (<= order.5 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1))) (not (<= (start.14 witness1.30) (end.15 reconstruct4.23))) (<= (start.14 reconstruct4.23) (end.15 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1)))) (not (<= (end.15 (ite (not (= compress0.0 compress1.6)) compress0.0 (- 1))) (end.15 witness1.30))) term.45))
(assert term.46)
; the assumption Adjacency
(define-fun term.47 () Bool (or (not forall.34) (not (<= (start.14 witness1.30) (end.15 reconstruct4.23))) (not (<= (start.14 reconstruct4.23) (end.15 witness1.30))) (<= (distance.24 reconstruct4.23 witness1.30) 1)))
(assert term.47)
; the path
(assert (or (not forall.3) (not (positive.1 witness1.30))))
; the assumption Leftwards
(define-fun term.48 () Bool (or (not forall.35) (not (<= 0 compress0.0)) (<= order.5 compress0.0) (not (<= (start.14 witness1.30) (end.15 reconstruct4.23))) (<= (start.14 reconstruct4.23) (end.15 compress0.0)) (not (<= (end.15 compress0.0) (end.15 witness1.30))) (<= (distance.24 reconstruct4.23 witness1.30) (distance.24 reconstruct4.23 compress0.0))))
(assert term.48)
(check-sat)
