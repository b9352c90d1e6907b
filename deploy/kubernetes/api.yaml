# The Secret `vacancy` holds DATABASE_URL, and any other variable that installing.md lists.
# The Secret `vacancy-connections` holds VACANCY_SECRET_KEY. Only the API and the worker are given it:
#   kubectl create secret generic vacancy-connections --from-literal VACANCY_SECRET_KEY="$(openssl rand -hex 32)"
# Mail and cards need VACANCY_PUBLIC_URL in `vacancy`. A network policy must let the API reach Stripe and the mail
# server, as it does the worker. An ingress must pass bodies of 64 MiB, for imports and pictures.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: vacancy-api
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: { app: vacancy-api }
  template:
    metadata:
      labels: { app: vacancy-api }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - { name: tmp, emptyDir: {} }
      initContainers:
        - name: migrate
          image: vacancy
          args: [migrate]
          envFrom:
            - secretRef: { name: vacancy }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: api
          image: vacancy
          args: [serve, --listen, "0.0.0.0:8080"]
          env:
            - { name: VACANCY_METRICS_LISTEN, value: "0.0.0.0:9464" }
          envFrom:
            - secretRef: { name: vacancy }
            - secretRef: { name: vacancy-connections, optional: true }
          ports:
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9464 }
          startupProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          # Not /readyz: an outage of the database would take every pod away, and with them the months in memory.
          readinessProbe:
            httpGet: { path: /healthz, port: http }
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          # The pod is taken out of the Service while it still answers.
          lifecycle:
            preStop:
              exec: { command: [sleep, "5"] }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: vacancy-api
spec:
  selector: { app: vacancy-api }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: vacancy-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: vacancy-api }
